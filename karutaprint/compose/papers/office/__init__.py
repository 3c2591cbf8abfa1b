"""The maker's own papers: job sheet, packing slip and summary."""
