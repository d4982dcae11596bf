option-unknown: {backend: vllm, options: {tensor_paralel_size: 2}, near_miss: {options: {tensor_paralel_size: null, tensor_parallel_size: 2}}}
option-not-in-release: {backend: vllm@0.35.0, options: {swap_space: 4}, near_miss: {backend: vllm@0.11.0}}
option-ignored:
  backend: trtllm@0.21.0
  draft: eagle3
  options: {speculative_config: {decoding_type: Eagle, max_draft_len: 3, eagle3_layers_to_capture: [1, 3, 4]}}
  near_miss: {backend: trtllm@1.1.0}
option-renamed: {backend: trtllm@1.0.0, launch: "trtllm-serve {target} --tensor_parallel_size 2", near_miss: {backend: trtllm@1.2.1}}
option-ambiguous:
  backend: sglang
  draft: eagle3
  launch: python -m sglang.launch_server --model-path {target} --speculative-algorithm EAGLE3 --speculative-draft {draft}
  near_miss: {launch: "python -m sglang.launch_server --model-path {target} --speculative-algo EAGLE3 --speculative-draft-model-path {draft}"}
option-nested-in-file:
  backend: vllm@0.15.1
  launch: vllm serve {target} --config nested.yaml
  files: {nested.yaml: "speculative-config: {method: ngram, num_speculative_tokens: 3}"}
  near_miss: {backend: vllm@0.16.0}
option-bad-value: {backend: vllm, options: {tensor_parallel_size: two}, near_miss: {options: {tensor_parallel_size: 2}}}
option-missing:
  backend: vllm
  draft: eagle3
  options: {speculative_config: {method: eagle3}}
  near_miss: {options: {speculative_config: {num_speculative_tokens: 3}}}
option-set-twice:
  backend: trtllm
  launch: trtllm-serve {target} --tp_size 2 --extra_llm_api_options twice.yaml
  files: {twice.yaml: "tensor_parallel_size: 1"}
  near_miss: {launch: "trtllm-serve {target} --extra_llm_api_options twice.yaml"}
option-of-another-method:
  backend: trtllm@1.2.1
  draft: eagle3
  options: {speculative_config: {decoding_type: Eagle, max_draft_len: 3, num_nextn_predict_layers: 3}}
  near_miss: {options: {speculative_config: {num_nextn_predict_layers: null}}}
option-not-modelled:
  backend: trtllm@1.3.0rc10
  options: {our_own_setting: 1}
  not_checked: true
  near_miss: {options: {our_own_setting: null, max_num_tokens: 8192}}
speculation-off:
  backend: trtllm@1.0.0rc5
  draft: eagle3
  options: {build_config: {speculative_decoding_mode: eagle}}
  near_miss: {options: {build_config: null, speculative_config: {decoding_type: Eagle, max_draft_len: 3}}}
method-uses-no-draft:
  backend: vllm
  draft: eagle3
  options: {speculative_config: {method: ngram, num_speculative_tokens: 3}}
  near_miss: {draft: null}
method-not-modelled:
  backend: trtllm@1.3.0rc20
  options: {speculative_config: {decoding_type: AUTO, max_draft_len: 3}}
  near_miss: {options: {speculative_config: {decoding_type: NGram}}}
option-key-unknown: {backend: vllm, options: {eplb_config: {windw_size: 100}}, near_miss: {options: {eplb_config: {windw_size: null, window_size: 100}}}}
variable-removed:
  backend: sglang@1.0.1
  launch: SGLANG_ENABLE_CP_V2=0 python -m sglang.launch_server --model-path {target}
  near_miss: {backend: sglang@0.5.12}
