"""The pages and the JSON API. They run anywhere and under any path, and start no thread."""
