"""OpenVINO's CPU plug-in as an opcert backend."""
