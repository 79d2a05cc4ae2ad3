"""The API, one module an area. Each route hands its body to the Python API."""
