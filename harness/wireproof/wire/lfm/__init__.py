"""Liquid's LFM text format: `prompt` writes and reads ChatML prompts, `calls` reads what the model calls."""
