//! What a flow returns.

use crate::app::api::{
    AdminPage, FirstPost, Page, Placement, PlayRefusal, Receipt, Refusal, Request, SolverTask,
};
use crate::store::{QueuedJob, StoreError, StoreResult};

pub type FlowResult<T = Draft> = Result<T, FlowError>;

/// A flow's answer, from which the application makes a [`Reply`].
pub struct Draft {
    pub page: Page,
    /// Where it is shown, if that is not for the request's route to say.
    pub placement: Option<Placement>,
    pub receipt: Option<Receipt>,
    /// A job to send before the caller is answered.
    pub first_post: Option<(QueuedJob, FirstPost)>,
    /// Solver work to start after the commit, and the request whose reply will then replace this
    /// one.
    pub task: Option<(SolverTask, Option<Request>)>,
}

impl From<Page> for Draft {
    fn from(page: Page) -> Draft {
        Draft {
            page,
            placement: None,
            receipt: None,
            first_post: None,
            task: None,
        }
    }
}

impl Draft {
    /// Returns a public message, whose receipt records whether it arrived.
    pub fn public(page: Page, receipt: Receipt) -> Draft {
        Draft {
            placement: Some(Placement::Public),
            receipt: Some(receipt),
            ..page.into()
        }
    }

    /// Returns an edit of the pressed message, even if that is public.
    pub fn update(page: Page) -> Draft {
        Draft {
            placement: Some(Placement::Update),
            ..page.into()
        }
    }

    /// Turns a refusal into its page, and passes a failure on.
    pub fn or_refusal(outcome: FlowResult) -> StoreResult<Draft> {
        match outcome {
            Ok(draft) => Ok(draft),
            Err(FlowError::Refused(refusal)) => Ok(Draft {
                placement: Some(Placement::Private),
                ..Page::Refusal(refusal).into()
            }),
            Err(FlowError::Failed(error)) => Err(error),
        }
    }
}

/// Why a flow ended early. Either way, all that it did is rolled back.
pub enum FlowError {
    Refused(Refusal),
    Failed(StoreError),
}

impl<R: Into<Refusal>> From<R> for FlowError {
    fn from(refusal: R) -> FlowError {
        FlowError::Refused(refusal.into())
    }
}

impl From<StoreError> for FlowError {
    fn from(error: StoreError) -> FlowError {
        if let StoreError::DamagedGame { .. } = error {
            tracing::error!("{error}");
            return PlayRefusal::GameDamaged.into();
        }
        FlowError::Failed(error)
    }
}

impl From<AdminPage> for Draft {
    fn from(page: AdminPage) -> Draft {
        Page::Admin(page).into()
    }
}
