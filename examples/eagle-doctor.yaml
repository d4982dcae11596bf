# yaml-language-server: $schema=../schemas/gate-file.schema.json
# Run with: eagle-doctor gate examples/eagle-doctor.yaml
version: 1

defaults:
  draft: ./eagle3-draft
  target: ./llama-target
  gpu: H100

deployments:
  - name: chat
    backend: vllm@0.36.0
    gpu: [H100, B200]

  - name: search
    backend: sglang@1.0.1

  # The command that is really deployed is the best thing to check.
  - name: batch
    backend: vllm@0.28.0
    launch: >-
      vllm serve ./llama-target
      --speculative-config '{"method": "eagle3", "model": "./eagle3-draft", "num_speculative_tokens": 3}'
