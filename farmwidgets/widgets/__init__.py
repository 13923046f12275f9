"""ipywidgets components. Each carries a page between the kernel and the browser."""
