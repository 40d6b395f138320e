"""What models leave in their text: reasoning, calls as markup, and control tokens."""
