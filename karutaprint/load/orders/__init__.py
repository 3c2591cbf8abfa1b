"""Order lists, the shops' formats and their products."""
