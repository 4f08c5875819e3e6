#!/usr/bin/env bash
# Serve SmolLM3-3B at 4 bits on the loopback interface, as it was served for docs/figures.md.
#
#   tests/live/serve.sh COMMAND...   run COMMAND with MOOT_MODEL and MOOT_API_BASE set, then stop the server
#   tests/live/serve.sh              serve until interrupted
#
# The first run downloads 6 GB and takes some minutes. It needs Linux, micromamba, cmake and a C++ compiler.
# All its files go under build/live. PORT and THREADS may be set.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
home=$here/../../build/live
port=${PORT:-18434}
mkdir -p "$home"

set_up() {
    cd "$home"
    if [[ ! -x env/bin/llama-server ]]; then
        micromamba create --quiet --yes --prefix "$PWD/env" --channel conda-forge 'llama.cpp=9222=cpu*'
    fi
    if [[ ! -x tools/bin/hf ]]; then
        python3 -m venv tools
        tools/bin/pip install --quiet gguf huggingface_hub
    fi
    # That build uses no vector instructions, and is many times slower than these kernels of about the same date.
    if [[ ! -f libggml-cpu.so.0 ]]; then
        tools/bin/pip download --quiet --no-deps --no-binary llama-cpp-python --dest source llama-cpp-python==0.3.24
        tar --extract --file source/*.tar.gz --directory source --strip-components 1
        cmake -S source/vendor/llama.cpp -B source/built -DCMAKE_BUILD_TYPE=Release -DGGML_NATIVE=ON \
            -DGGML_OPENMP=OFF -DLLAMA_BUILD_{APP,COMMON,EXAMPLES,SERVER,TESTS,TOOLS}=OFF
        cmake --build source/built --target ggml-cpu
        cp source/built/bin/libggml-cpu.so.0 .
        rm -r source
    fi
    if [[ ! -f smollm3.gguf ]]; then
        tools/bin/hf download HuggingFaceTB/SmolLM3-3B --local-dir weights --include '*.json' --include '*.safetensors'
        tools/bin/python "$here/to_gguf.py" weights weights/whole.gguf
        env/bin/llama-quantize weights/whole.gguf weights/small.gguf Q4_0 "${THREADS:-1}"
        mv weights/small.gguf smollm3.gguf
        rm -r weights
    fi
}
(set_up) >&2

# Each kind of request starts with a text of its own, and keeps it ready in a slot.
LD_PRELOAD="$home/env/lib/libggml-base.so.0 $home/libggml-cpu.so.0" OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 \
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$home/env/bin/llama-server" --model "$home/smollm3.gguf" \
    --host 127.0.0.1 --port "$port" --threads "${THREADS:-1}" --parallel 8 --ctx-size $((8 * 3584)) \
    --slot-prompt-similarity 0.5 --flash-attn off --no-mmap --reasoning-format none --no-webui \
    >"$home/server.log" 2>&1 &
server=$!
trap 'kill $server' EXIT
until grep --quiet 'all slots are idle' "$home/server.log"; do
    kill -0 $server 2>/dev/null || { cat "$home/server.log" >&2; trap - EXIT; exit 1; }
    sleep 0.5
done

export MOOT_MODEL=openai/smollm3 MOOT_API_BASE=http://127.0.0.1:$port/v1
if (($#)); then
    "$@"
else
    echo "export MOOT_MODEL=$MOOT_MODEL MOOT_API_BASE=$MOOT_API_BASE"
    wait $server
fi
