"""Words, stems and vectors, shared by both recommenders."""
