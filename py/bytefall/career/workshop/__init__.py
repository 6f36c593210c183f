"""What the Workshop keeps."""
