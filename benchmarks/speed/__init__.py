"""What a message costs in elo, beside plain asyncio, LangGraph and DBOS, and how that scales."""
