"""What a table shows and does at each click. They know no widget, so pages can use them too."""
