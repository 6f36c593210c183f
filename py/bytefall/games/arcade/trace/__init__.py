"""TRACE: open every safe block, by the counts of infected blocks beside them."""
