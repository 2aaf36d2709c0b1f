"""The playground's entry point."""

# Each worker process loads this file again, and must not load Streamlit.
if __name__ == "__main__":
    from navigation import show_page

    show_page()
