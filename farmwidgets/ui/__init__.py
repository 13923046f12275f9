"""What every page shares: its link to a browser, typed messages, patches, the scheduler and charts."""
