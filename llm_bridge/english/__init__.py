"""English to facts and back, through litellm."""
