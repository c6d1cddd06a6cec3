"""A table as one viewer may know it. This is all that the cogs see of one."""
