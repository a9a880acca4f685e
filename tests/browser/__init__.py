"""A package, so that Playwright and its event loop end before any test of another folder begins."""
