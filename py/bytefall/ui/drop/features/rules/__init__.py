"""The pages of the RULES. Their figures come from the rules' own tables."""
