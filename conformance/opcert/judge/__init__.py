"""Decides each case's verdict."""
