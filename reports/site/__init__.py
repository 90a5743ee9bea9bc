"""The league's static website. Its templates, styles and scripts are in `resources/site`."""
