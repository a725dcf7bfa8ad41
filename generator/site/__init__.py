"""Everything in the site besides its chapters. Nothing here touches MkDocs."""
