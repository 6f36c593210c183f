"""The dev pages. The RELEASE edition has nothing of this package."""
