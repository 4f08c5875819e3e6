collect_ignore_glob = ["format-*"]
