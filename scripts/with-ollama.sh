#!/usr/bin/env bash
# Runs a command beside a real LLM server: Ollama with SmolLM2-135M-Instruct, installed into .cache/ on first use.
# The command finds the server in CLONESCOPE_OLLAMA_URL. Needs micromamba and curl. Usage: with-ollama.sh npm test
set -euo pipefail

cache="$(cd "$(dirname "$0")/.." && pwd)/.cache"
repository=HuggingFaceTB/SmolLM2-135M-Instruct
revision=12fd25f77366fa6b3b4b768ec3050bf629380bac
model=smollm2-135m-instruct
# Not Ollama's usual port, so that a server of your own is left alone.
address="127.0.0.1:${CLONESCOPE_OLLAMA_PORT:-11534}"

[ -x "$cache/ollama/bin/ollama" ] || micromamba create -q -y -p "$cache/ollama" -c conda-forge 'ollama=*=cpu*'

mkdir -p "$cache/ollama-home"
ollama=(env HOME="$cache/ollama-home" OLLAMA_HOST="$address" OLLAMA_NO_CLOUD=1 "$cache/ollama/bin/ollama")
"${ollama[@]}" serve >"$cache/ollama.log" 2>&1 &
server=$!
trap 'kill "$server"' EXIT
if ! curl -fs --retry 30 --retry-delay 1 --retry-connrefused -o /dev/null "http://$address/api/version"; then
  cat "$cache/ollama.log" >&2
  exit 1
fi

if ! "${ollama[@]}" show "$model" >/dev/null 2>&1; then
  folder="$cache/$model"
  for file in config.json generation_config.json model.safetensors special_tokens_map.json tokenizer.json tokenizer_config.json; do
    curl -fsSL --retry 3 --create-dirs -o "$folder/$file" "https://huggingface.co/$repository/resolve/$revision/$file"
  done
  cat >"$folder/Modelfile" <<'MODELFILE'
FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
# A model this small rambles, so it is stopped after one sentence or line.
PARAMETER stop ". "
PARAMETER stop """
"""
# Its threads spin while they wait for each other, so on a machine that is running tests one is much the quickest.
PARAMETER num_thread 1
MODELFILE
  "${ollama[@]}" create "$model" -f "$folder/Modelfile" >>"$cache/ollama.log" 2>&1
fi

CLONESCOPE_OLLAMA_URL="http://$address/v1" "$@"
