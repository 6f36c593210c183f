"""ORACLE: small neural networks that judge boards, and the searches that use them."""
