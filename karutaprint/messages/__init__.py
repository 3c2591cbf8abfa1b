"""What karutaprint says to people, in English and Japanese."""
