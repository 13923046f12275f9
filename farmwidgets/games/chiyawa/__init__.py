"""Chiyawa, by Kenechukwu Ogbuagu."""
