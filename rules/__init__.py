"""What happens next: state and input in, events out."""
