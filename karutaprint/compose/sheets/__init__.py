"""Cards onto paper: placement, drawing, marks, lamination and calibration."""
