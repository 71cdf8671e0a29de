"""Drives the server with the official client, and prints what it saw.

official_client.py BINARY initialize|discover QUESTION
"""

import asyncio
import json
import os
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def main(binary: str, greeting: str, question: str) -> None:
    server = StdioServerParameters(command=binary, args=["mcp"], env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await getattr(session, greeting)()
        tools = {tool.name: tool for tool in (await session.list_tools()).tools}
        added = await session.call_tool("add_coding_question", json.loads(question))
        again = await session.call_tool("add_coding_question", json.loads(question))
        submitted = await session.call_tool("submit", {"name": "double"})
    seen = {
        "tools": len(tools),
        "required": sorted(tools["add_coding_question"].input_schema["required"]),
        "added": added.structured_content,
        "added_twice_is_error": again.is_error,
        "submitted": submitted.structured_content,
    }
    print(json.dumps(seen))


asyncio.run(main(*sys.argv[1:]))
