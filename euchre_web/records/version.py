"""The version of our record format. It rises only for a change that an older reader would misread."""

FORMAT = 1
