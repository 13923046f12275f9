"""La ferme de, by Quentin Lammerant."""
