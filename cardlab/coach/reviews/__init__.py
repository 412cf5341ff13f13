"""A round in hindsight, judged by what each player could know at the time."""
