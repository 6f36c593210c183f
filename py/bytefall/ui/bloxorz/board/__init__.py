"""Drawing a stage: in 3D, or flat where there is no WebGL2."""
