"""The `product` rule: brands and models."""
