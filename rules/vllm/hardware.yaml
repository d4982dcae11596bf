# The GPUs and drivers that the default build takes, and the ranks of a launch.
backend: vllm
tables:
  - name: default_build
    evidence:
      - {grade: read, source: "the compiled kernels in the wheels of vllm 0.9.0, 0.19.1, 0.20.0 and 0.35.0; envs.py VLLM_MAIN_CUDA_VERSION, to 0.36.0"}
    entries:
      cuda: [{until: "0.20.0", value: "12"}, {since: "0.20.0", value: "13"}]
      lowest_sm: [{until: "0.20.0", value: 70}, {since: "0.20.0", value: 75}]
  - name: other_builds
    evidence: [{grade: reported, source: "public Dockerfiles and manifests that pull these tags"}]
    entries:
      cuda_12_image:
        - {since: "0.21.0", until: "0.22.0", value: "vllm/vllm-openai:v0.21.0-cu129"}
        - {since: "0.28.0", until: "0.29.0", value: "vllm/vllm-openai:v0.28.0-cu129"}
        - {since: "0.30.0", until: "0.31.0", value: "vllm/vllm-openai:v0.30.0-cu129"}
serving:
  options:
    tensor_ranks: {forced: [{option: tensor_parallel_size}]}
    pipeline_ranks: {forced: [{option: pipeline_parallel_size}]}
    context_ranks: {forced: [{fact: given.prefill_context_parallel_size}]}
    replicas:   # that this command starts
      forced:
        - {value: 1, when: {given.data_parallel_rank: {is_set: true}}}
        - {fact: given.data_parallel_size_local, when: {given.nnodes: [null, 1]}}
        - {option: data_parallel_size}
    node_count: {forced: [{fact: given.nnodes}]}
    joins_cluster: {forced: [{value: true, when: {any: [{given.distributed_executor_backend: [ray, external_launcher]}, {given.data_parallel_backend: ray}]}}]}
