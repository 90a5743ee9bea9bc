"""The page on which a manager puts his order together. Its scripts are in `resources/order_page`."""
