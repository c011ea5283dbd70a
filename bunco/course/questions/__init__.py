"""The questions that worksheets are dealt from."""
