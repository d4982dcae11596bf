# The draft classes of the newest releases that have no loader, why, and a deployment that reaches each.
# `architecture` and `model_type` are those of the target, which holds the draft.
vllm:
  inkling2.Inkling2DSparkModel:
    why: &inkling "a draft under bare names in an `mtp.safetensors` beside its target's files, whose packed experts and looped layers are not described"
    <<: &inkling-2 {architecture: Inkling2ForConditionalGeneration, model_type: inkling2}
    method: dspark
  nemotron3_5_transcribe.Nemotron3_5TranscribeMTP:
    {why: "MTP of a speech model, under NeMo's names", method: mtp, architecture: Nemotron3_5TranscribeForConditionalGeneration, model_type: nemotron3_5_transcribe, mtp: true}
  nemotron_parse3_5_mtp.ParseAuxMTPModel:
    {why: "an extra head of a document parser, with no decoder layer", method: mtp, architecture: RadioMBartPrefixForCausalLM, model_type: nemotron_parse}
  hy_v4.HYV4DFlyForCausalLM:
    {why: "the `dfly` method is not described", method: dfly, architecture: HYV4FlashForCausalLM, model_type: hy_v4_flash}
sglang:
  inkling2_mtp.Inkling2ForConditionalGenerationMTP: {why: *inkling, method: DSPARK, <<: *inkling-2}
