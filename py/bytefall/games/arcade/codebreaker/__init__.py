"""CODEBREAKER: find a secret row of bits from the pips that each try earns."""
