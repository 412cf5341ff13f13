"""A review judges a round by what each player could know at the time."""
