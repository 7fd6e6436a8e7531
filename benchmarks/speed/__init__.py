"""What a message costs in elo, beside plain asyncio and LangGraph, and how that scales."""
