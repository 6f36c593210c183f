"""What the bots' world keeps."""
