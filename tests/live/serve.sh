#!/usr/bin/env bash
# Serve a small local model on the loopback interface, setting it up the first time (a download of 3.4 GB).
#
#   tests/live/serve.sh COMMAND...   run COMMAND with MOOT_MODEL and MOOT_API_BASE set, then stop the server
#   tests/live/serve.sh              serve until interrupted
#
# It needs `hf` (installed with Moot) and either ollama or micromamba. All its files go under build/live.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
home=$root/build/live
mkdir -p "$home"
PATH=$home/env/bin:$root/.venv/bin:$PATH

if ! command -v ollama >/dev/null; then
    command -v micromamba >/dev/null || { echo "Install ollama or micromamba first." >&2; exit 1; }
    micromamba create --quiet --yes --prefix "$home/env" --channel conda-forge 'ollama=*=cpu*'
fi

export OLLAMA_HOST=127.0.0.1:${PORT:-18434} OLLAMA_MODELS=$home/models OLLAMA_NO_CLOUD=1 OLLAMA_KEEP_ALIVE=1h
export OLLAMA_FLASH_ATTENTION=0 # On a CPU it is slower.
HOME=$home ollama serve >"$home/server.log" 2>&1 &
server=$!
trap 'kill $server' EXIT
until ollama list >/dev/null 2>&1; do
    kill -0 $server 2>/dev/null || { cat "$home/server.log" >&2; trap - EXIT; exit 1; }
    sleep 0.5
done

if ! ollama show smol >/dev/null 2>&1; then
    hf download HuggingFaceTB/SmolLM2-1.7B-Instruct --local-dir "$home/weights" \
        config.json generation_config.json model.safetensors special_tokens_map.json tokenizer.json tokenizer_config.json
    cat >"$home/Modelfile" <<'END'
FROM ./weights
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_ctx 4096
PARAMETER num_thread 1
END
    ollama create smol --quantize q8_0 --file "$home/Modelfile"
    rm -r "$home/weights"
fi

export MOOT_MODEL=openai/smol MOOT_API_BASE=http://$OLLAMA_HOST/v1
if (($#)); then
    "$@"
else
    echo "export MOOT_MODEL=$MOOT_MODEL MOOT_API_BASE=$MOOT_API_BASE"
    wait $server
fi
