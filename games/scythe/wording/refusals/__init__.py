"""The sentences for Scythe's refusals and warnings."""
