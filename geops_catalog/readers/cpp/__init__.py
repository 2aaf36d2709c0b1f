"""The parts of C++ that REG_OP headers and Prototype classes share."""
