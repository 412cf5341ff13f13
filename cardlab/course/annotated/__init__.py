"""An annotated game has a commentary and questions, which these modules prepare."""
