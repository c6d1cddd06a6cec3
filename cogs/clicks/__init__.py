"""Buttons and modals, routed by their ids alone, so that all of them outlive a restart."""
