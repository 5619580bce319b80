"""Discovery, configuration, caching, invalidation, worker processes and output."""
