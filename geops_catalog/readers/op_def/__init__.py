"""Reads the definitions that op authors write: OpDef C++ and msopgen JSON."""
